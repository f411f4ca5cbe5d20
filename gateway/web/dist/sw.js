const RELEASE = {"cache":"c9bef47ccf2bc038c27ab2f79469b62b8f915a4bc3026ac256362bec0a0988a1","script":"assets/index-DDAdsa66.js","files":["/favicon.svg","/assets/Account-SiFzRKz8.js","/assets/AllResults-ChHDEsj6.js","/assets/Calendar-5YMSqt3I.css","/assets/Calendar-DoQqvLcd.js","/assets/Countdown-BwWxJk6f.js","/assets/Daily-hMhe_O0r.js","/assets/DaySpread-BJYKbAu6.js","/assets/Details-DHCcuTr6.js","/assets/Duel-CbJPfonm.js","/assets/DuelRatings-CL7Fu80o.js","/assets/DuelReview-DavssU_m.js","/assets/DuelRows-CLp96jND.js","/assets/DuelSettings-wHjplmtp.js","/assets/Duels-BE--vCL6.js","/assets/Entry-jA9OH6lO.js","/assets/GameRows-D0ch3JvH.js","/assets/GuideScreen-DzxzKjBk.js","/assets/History-BzCBpoll.js","/assets/History-Db2EUgaN.css","/assets/Home-CEcI0QP8.css","/assets/Home-D2KJgOzc.js","/assets/Join-ChdQ6sqW.js","/assets/Leaderboard-CEOeb1KJ.js","/assets/LoginLink-CEdIXxub.js","/assets/NewDuel-ScapyEXc.js","/assets/NewGame-DdwW7dah.js","/assets/NewPuzzle-UuZlSESb.js","/assets/Offer-DE3d3KkQ.js","/assets/PlayReview-BpImigpg.js","/assets/Practice-Cke-rnin.js","/assets/Projector-BqOMJGly.js","/assets/Proof-D3MhB8fx.js","/assets/ProviderReturn-CIiqEpFZ.js","/assets/PuzzleScreen-d4tTvA8R.js","/assets/Puzzles-B8lT6XYr.js","/assets/Record-t0y4d_TA.js","/assets/Recover-CLJE69ZE.js","/assets/Results-BgRjxnbl.js","/assets/ResultsTable-Dv-YQzzv.js","/assets/Review-DQuWcr5W.js","/assets/RulesExample-CpkiEszl.js","/assets/RulesForm-CyEdfv_P.js","/assets/RulesPicker-BovQv8K5.js","/assets/SecretForm-D2-4NZ91.js","/assets/Solve-Bf8fFNGQ.js","/assets/Solve-BmR6MSoe.css","/assets/Spread-B7R2jCVZ.js","/assets/ToDaily-Dsu3UfTi.js","/assets/UnsavedCode-9WmfkeO3.js","/assets/UnsavedCode-Bc4r-BCK.css","/assets/WinsChart-BGEY8oTG.js","/assets/WinsChart-CcFlA3eP.css","/assets/alerts-CHbliv6K.js","/assets/api-BLC_WOXv.js","/assets/api-BnMurrDy.js","/assets/bg-BZ1DGd-b.js","/assets/bg-BoL5H_-N.js","/assets/bg-BywKHDZK.js","/assets/bg-C8bl0SZk.js","/assets/bg-CMsSDXBv.js","/assets/bg-CrbL_8KH.js","/assets/bg-Cz3nijwk.js","/assets/bg-DiF6K_86.js","/assets/bg-Dz_BFujU.js","/assets/bg-Ln25wmoq.js","/assets/bg-bJQPm3r5.js","/assets/bg-hxiR-t3n.js","/assets/bg-qgypCwIn.js","/assets/bg-xdgwlZzo.js","/assets/board-BnCddIi2.css","/assets/board-CvUxYkAB.js","/assets/board-bg-v8qp7Hs8.js","/assets/board-en-B6dpE_Cw.js","/assets/board-ru-BfXTM0CI.js","/assets/duel-B-vuo8Iz.js","/assets/duel-G0atp-Gw.css","/assets/en-B2705PGb.js","/assets/en-BI_nQjUD.js","/assets/en-BQ3jH5Jq.js","/assets/en-CJz43R2l.js","/assets/en-CP6i-m4V.js","/assets/en-CR4i0E7h.js","/assets/en-CR_BWN0G.js","/assets/en-CaSyvgRy.js","/assets/en-CyroDNkG.js","/assets/en-D8dbJFMZ.js","/assets/en-DEshtAuv.js","/assets/en-DHQEfd2l.js","/assets/en-Z6DrCcvk.js","/assets/en-vLqTI0ia.js","/assets/enter-PUbbKseE.js","/assets/followDuels-DqNhsCAw.js","/assets/index-DBGd-tfd.css","/assets/index-DDAdsa66.js","/assets/labels-BYGzXHFg.js","/assets/labels-E2FFMvbN.js","/assets/language-bg-kqB6wyNm.js","/assets/language-en-CkDtATrK.js","/assets/language-ru-BE0r7TRE.js","/assets/lists-AE9uwVak.css","/assets/lists-Do8sVCRo.js","/assets/messages-BqCeQhku.js","/assets/messages-CfbpCR33.js","/assets/messages-Dd7BbrYy.js","/assets/messages-DmAYSSZz.js","/assets/messages-SzQ3yd1B.js","/assets/nunito-cyrillic-DApnYGgp.woff2","/assets/nunito-latin-CaOzr2GO.woff2","/assets/outcome-CuRDDF-p.js","/assets/pasture-DElrqlnO.svg","/assets/profile-8pUw9Q4I.js","/assets/providerFlow-CQp42qG7.js","/assets/results-BCzsH6yG.js","/assets/results-CoprCz_x.css","/assets/review-CN06-rAW.css","/assets/rolldown-runtime-P3Pd_6ND.js","/assets/ru-B65wZKea.js","/assets/ru-BZG9FxKo.js","/assets/ru-Bkq1hxX2.js","/assets/ru-BoRG4ahG.js","/assets/ru-C-Xz3mqJ.js","/assets/ru-CkLD2Vkf.js","/assets/ru-Co9J63T1.js","/assets/ru-D0XvHU27.js","/assets/ru-DBqXyH1y.js","/assets/ru-DE-FBWUB.js","/assets/ru-DW_8YEzA.js","/assets/ru-DXSxYxof.js","/assets/ru-DymQ0cns.js","/assets/ru-g-evkrsR.js","/assets/saveFile-B4850KiX.js","/assets/shortCode-DaUzLkRm.js","/assets/standings-rR84Jn4q.css","/assets/tryMyCode-CtmDHiF_.js","/assets/useDuel-DnWRey92.js","/assets/visitor-DcipCgaj.js","/assets/watch-DntvPKJC.js"]};
const worker = self;
const PAGE = "/";
/** A signal that takes longer than this to bring the page is as good as none. */
const PATIENCE_MS = 4e3;
/** Over HTTP/1.1 a browser has six connections, and the game needs some of them meanwhile. */
const DOWNLOADS = 2;
async function install() {
	const page = await fetch(PAGE);
	// During a rollout, another release may have answered. The browser then tries again later.
	if (!(await page.clone().text()).includes(RELEASE.script)) throw new Error("another release");
	const cache = await caches.open(RELEASE.cache);
	const queue = [...RELEASE.files];
	async function download() {
		for (let file = queue.pop(); file; file = queue.pop()) await cache.add(file);
	}
	await Promise.all(Array.from({ length: DOWNLOADS }, download));
	await cache.put(PAGE, page);
	await worker.skipWaiting();
}
async function activate() {
	const others = (await caches.keys()).filter((name) => name !== RELEASE.cache);
	await Promise.all(others.map((name) => caches.delete(name)));
	await worker.clients.claim();
}
function kept(path) {
	return caches.match(path, {
		cacheName: RELEASE.cache,
		ignoreVary: true
	});
}
/** The server's page goes first, so that a new release is in use from the next visit. */
async function page(request) {
	const fresh = fetch(request);
	const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
	const reply = await Promise.race([fresh.catch(() => undefined), tooLate]);
	return reply && reply.status < 500 ? reply : await kept(PAGE) ?? fresh;
}
async function show(path) {
	const tabs = await worker.clients.matchAll({ type: "window" });
	const tab = tabs.find(({ url }) => new URL(url).pathname === path);
	await (tab ? tab.focus() : worker.clients.openWindow(path));
}
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// Android shows notifications only through the worker. A notification's tag is its duel's path.
worker.addEventListener("notificationclick", (event) => {
	event.notification.close();
	event.waitUntil(show(event.notification.tag));
});
worker.addEventListener("fetch", (event) => {
	const { request } = event;
	const { pathname } = new URL(request.url);
	if (RELEASE.files.includes(pathname)) {
		event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
	} else if (request.mode === "navigate" && !/^\/[^/]*\./.test(pathname)) {
		event.respondWith(page(request));
	}
});
