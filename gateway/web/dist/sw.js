const RELEASE = {"cache":"83fdf135e7a6fdd92e9fbda5a1009805d8fb18606765c58546382f175240e47f","script":"assets/index-DKoFvDxf.js","files":["/favicon.svg","/assets/Account-DUQgvz9W.js","/assets/AllResults-B7SdsjBd.js","/assets/Calendar-5YMSqt3I.css","/assets/Calendar-BBycBECC.js","/assets/Countdown-DFLMOgfY.js","/assets/Daily-ByzAKjhI.js","/assets/DaySpread-D4e2ZGca.js","/assets/Details-Drj_iBDj.js","/assets/Duel-Tws-S_Jx.js","/assets/DuelRatings-C7D0x9Iy.js","/assets/DuelReview-CXaOxDIO.js","/assets/DuelRows-CnU0CsXh.js","/assets/DuelSettings-KqjLgGQs.js","/assets/Duels-CujJbWwo.js","/assets/Entry-DmEya9is.js","/assets/GameRows-DJOsR6Et.js","/assets/GuideScreen-B1QAtFIC.js","/assets/History-DThhbME0.js","/assets/History-Db2EUgaN.css","/assets/Home-CEcI0QP8.css","/assets/Home-O6D45BGm.js","/assets/Join-DHuAzmnt.js","/assets/Leaderboard-BTgRgZOF.js","/assets/LoginLink-BGk5G8Fm.js","/assets/NewDuel-ChLsViCz.js","/assets/NewGame-CmpLJm2W.js","/assets/NewPuzzle-CHo5i9y8.js","/assets/Offer-Bf4Y2Pfc.js","/assets/PlayReview-B3N7jlqK.js","/assets/Practice-D5W5ZF5f.js","/assets/Projector-DeTRYUMQ.js","/assets/Proof-5hdj9dBX.js","/assets/ProviderReturn-BJLBfM48.js","/assets/PuzzleScreen-CUNH7QBZ.js","/assets/Puzzles-qTA7L5x0.js","/assets/Record-BpxSzL7t.js","/assets/Recover-BxXR7W5o.js","/assets/Results-CTT6fOo3.js","/assets/ResultsTable-04Z_s5tU.js","/assets/Review-_t8J8HCB.js","/assets/RulesExample-A_kVG1uo.js","/assets/RulesForm-B7RMpAwj.js","/assets/RulesPicker-DkFQIwmb.js","/assets/SecretForm-CZwZCWnb.js","/assets/Solve-BmR6MSoe.css","/assets/Solve-DGCmIxvY.js","/assets/Spread-Dqo23dw1.js","/assets/UnsavedCode-Bc4r-BCK.css","/assets/UnsavedCode-zKuNGGFi.js","/assets/WinsChart-CcFlA3eP.css","/assets/WinsChart-ClZ1jqY5.js","/assets/alerts-CZjMgagv.js","/assets/api-B3SfH0lc.js","/assets/api-BcnEM32W.js","/assets/bg-BZ1DGd-b.js","/assets/bg-BoL5H_-N.js","/assets/bg-BywKHDZK.js","/assets/bg-C8bl0SZk.js","/assets/bg-CGc0nir9.js","/assets/bg-CrbL_8KH.js","/assets/bg-Cz3nijwk.js","/assets/bg-DLA9_Iid.js","/assets/bg-Dz_BFujU.js","/assets/bg-Ln25wmoq.js","/assets/bg-Sxf6GZg0.js","/assets/bg-YDNJdJj_.js","/assets/bg-nbGBQzte.js","/assets/bg-xdgwlZzo.js","/assets/board--WFOec2Y.css","/assets/board-BtvG7ucT.js","/assets/board-bg-Cxc_cefX.js","/assets/board-en-CTsk1-GI.js","/assets/board-ru-ii_n-do_.js","/assets/duel-CaUECIwO.js","/assets/duel-G0atp-Gw.css","/assets/en-B2705PGb.js","/assets/en-B3WHqxKn.js","/assets/en-BI_nQjUD.js","/assets/en-BQDfA6_B.js","/assets/en-CR4i0E7h.js","/assets/en-CR_BWN0G.js","/assets/en-CRbkNTNA.js","/assets/en-CjxX0g6X.js","/assets/en-CpNKKCR0.js","/assets/en-CyroDNkG.js","/assets/en-D8dbJFMZ.js","/assets/en-DEshtAuv.js","/assets/en-DHQEfd2l.js","/assets/en-vLqTI0ia.js","/assets/enter-x29f7fbQ.js","/assets/followDuels-DedsMif4.js","/assets/index-DKoFvDxf.js","/assets/index-h5OTHPaB.css","/assets/labels-C_J5cODk.js","/assets/labels-DijB9ziD.js","/assets/language-bg-COdhP81Z.js","/assets/language-en-CotU9QhA.js","/assets/language-ru-vmm71uzw.js","/assets/lists-5B4Fwb5n.js","/assets/lists-AE9uwVak.css","/assets/messages-BDfzRXgZ.js","/assets/messages-Bxxh-pE2.js","/assets/messages-CdrpeEL1.js","/assets/messages-Cwaxedn4.js","/assets/messages-mP8h8HqS.js","/assets/nunito-cyrillic-DApnYGgp.woff2","/assets/nunito-latin-DopAM_b_.woff2","/assets/outcome-ZpZDlub6.js","/assets/pasture-DElrqlnO.svg","/assets/phrases-BX9KKR1O.js","/assets/profile-DcaFNpSW.js","/assets/providerFlow-DzFoi6H1.js","/assets/results-CoprCz_x.css","/assets/results-YwSr6mZG.js","/assets/review-CN06-rAW.css","/assets/rolldown-runtime-P3Pd_6ND.js","/assets/ru-2ZE0wsW6.js","/assets/ru-BZG9FxKo.js","/assets/ru-BoRG4ahG.js","/assets/ru-BpxYHp2x.js","/assets/ru-C-Xz3mqJ.js","/assets/ru-CkLD2Vkf.js","/assets/ru-CoCrqCRi.js","/assets/ru-CrgbwTOR.js","/assets/ru-D0XvHU27.js","/assets/ru-D8otxGPV.js","/assets/ru-DBqXyH1y.js","/assets/ru-DE-FBWUB.js","/assets/ru-DW_8YEzA.js","/assets/ru-DXSxYxof.js","/assets/saveFile-B4850KiX.js","/assets/shortCode-DaUzLkRm.js","/assets/standings-rR84Jn4q.css","/assets/tryMyCode-B_aOfQHc.js","/assets/useDuel-Qp2Ip1pA.js","/assets/visitor-_NnGZD9g.js","/assets/watch-F3BRr-9q.js"]};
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
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
	const { request } = event;
	const { pathname } = new URL(request.url);
	if (RELEASE.files.includes(pathname)) {
		event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
	} else if (request.mode === "navigate" && !/^\/[^/]*\./.test(pathname)) {
		event.respondWith(page(request));
	}
});
