const RELEASE = {"cache":"613ae28f05ff172ca9cd7de0832b5bbf99e95692b0f8e547e6571f45644beb79","script":"assets/index-CXLkN9hC.js","files":["/favicon.svg","/assets/Account-yTJihDz2.js","/assets/AllResults-SskNvHPl.js","/assets/Calendar-5YMSqt3I.css","/assets/Calendar-DC02gHv9.js","/assets/Countdown-Dlv3Hrtz.js","/assets/Daily-Bg83CkK3.js","/assets/DaySpread-B0Z-gdPn.js","/assets/Details-MOsymbd8.js","/assets/Duel-BZuGy5jS.js","/assets/DuelRatings-Nw1eobR4.js","/assets/DuelReview-BnXXanuU.js","/assets/DuelRows-lswO_8Lq.js","/assets/DuelSettings-CEkrsUqY.js","/assets/Duels-BAooaDie.js","/assets/Entry-kIyiG8-R.js","/assets/GameRows-DiTHox8x.js","/assets/GuideScreen-D-NIHqTq.js","/assets/History-BjRGRUpk.js","/assets/History-Db2EUgaN.css","/assets/Home-BXbDafTJ.js","/assets/Home-CEcI0QP8.css","/assets/Join-DCpfipO3.js","/assets/Leaderboard-DBOY20QC.js","/assets/LoginLink-C0GPFFE9.js","/assets/NewDuel-BdHyBScZ.js","/assets/NewGame-CSX7-X2I.js","/assets/NewPuzzle-CQ29vN1w.js","/assets/Offer-BecfiCGw.js","/assets/PlayReview-BevImLD-.js","/assets/Practice-DveRMv_l.js","/assets/Projector-BJJDmc2O.js","/assets/Proof-C5woTj4B.js","/assets/ProviderReturn-CkrYF4rI.js","/assets/PuzzleScreen-CTOc9Av3.js","/assets/Puzzles-DAZ_LuEV.js","/assets/Record-ETD689JH.js","/assets/Recover-1UWvrKvr.js","/assets/Results-bx4bx4Nl.js","/assets/ResultsTable-C96intk9.js","/assets/Review-DSBdY46p.js","/assets/RulesExample-9bIpjgtU.js","/assets/RulesForm-Bpkm9dSd.js","/assets/RulesPicker-BhSY-e12.js","/assets/SecretForm-DqdOHb2g.js","/assets/Solve-BmR6MSoe.css","/assets/Solve-CoCYtiXM.js","/assets/Spread-DfbBPzge.js","/assets/UnsavedCode-BglbAXC5.js","/assets/UnsavedCode-DOF54To-.css","/assets/WinsChart-5KtCn169.js","/assets/WinsChart-CcFlA3eP.css","/assets/alerts-DmS8ikAS.js","/assets/api-BP1y-fss.js","/assets/api-C5JYPWEu.js","/assets/bg-BZ1DGd-b.js","/assets/bg-BoL5H_-N.js","/assets/bg-BygUY6CJ.js","/assets/bg-BywKHDZK.js","/assets/bg-C8bl0SZk.js","/assets/bg-CrbL_8KH.js","/assets/bg-Cz3nijwk.js","/assets/bg-DLA9_Iid.js","/assets/bg-Dz_BFujU.js","/assets/bg-Ln25wmoq.js","/assets/bg-Sxf6GZg0.js","/assets/bg-bwQQjZtq.js","/assets/bg-nbGBQzte.js","/assets/bg-xdgwlZzo.js","/assets/board--WFOec2Y.css","/assets/board-DDmltXi0.js","/assets/board-bg-BT0Lzhei.js","/assets/board-en-CHtsiCCL.js","/assets/board-ru-BrnNz1Bh.js","/assets/duel-DP0i81ec.js","/assets/duel-G0atp-Gw.css","/assets/en-B2705PGb.js","/assets/en-BI_nQjUD.js","/assets/en-BQDfA6_B.js","/assets/en-BpbP9xMk.js","/assets/en-CR4i0E7h.js","/assets/en-CR_BWN0G.js","/assets/en-CRbkNTNA.js","/assets/en-CjxX0g6X.js","/assets/en-CyroDNkG.js","/assets/en-D8dbJFMZ.js","/assets/en-DEshtAuv.js","/assets/en-DHQEfd2l.js","/assets/en-Pq9shCGM.js","/assets/en-vLqTI0ia.js","/assets/enter-C1Gm1iSZ.js","/assets/followDuels-C5upxDVU.js","/assets/index-CXLkN9hC.js","/assets/index-h5OTHPaB.css","/assets/labels-BGf8mK6C.js","/assets/labels-CgPGMne5.js","/assets/language-bg-COdhP81Z.js","/assets/language-en-CotU9QhA.js","/assets/language-ru-vmm71uzw.js","/assets/lists-AE9uwVak.css","/assets/lists-D9rICnEs.js","/assets/messages-BdUNylgW.js","/assets/messages-DiKDkkDq.js","/assets/messages-DtzZ59Pi.js","/assets/messages-cGrU8KZE.js","/assets/messages-igRPcTjI.js","/assets/nunito-cyrillic-DApnYGgp.woff2","/assets/nunito-latin-DopAM_b_.woff2","/assets/outcome-DqzOeAf8.js","/assets/pasture-DElrqlnO.svg","/assets/phrases-BX9KKR1O.js","/assets/profile-2JQ0ji8x.js","/assets/providerFlow-Dk92vTvn.js","/assets/results-CoprCz_x.css","/assets/results-SS8wMCIq.js","/assets/review-CN06-rAW.css","/assets/rolldown-runtime-P3Pd_6ND.js","/assets/ru-2ZE0wsW6.js","/assets/ru-BZG9FxKo.js","/assets/ru-BoRG4ahG.js","/assets/ru-BpxYHp2x.js","/assets/ru-C-Xz3mqJ.js","/assets/ru-CkLD2Vkf.js","/assets/ru-CoCrqCRi.js","/assets/ru-D0XvHU27.js","/assets/ru-DBqXyH1y.js","/assets/ru-DE-FBWUB.js","/assets/ru-DR5Zz1JT.js","/assets/ru-DW_8YEzA.js","/assets/ru-DXSxYxof.js","/assets/ru-zr8M3BZi.js","/assets/saveFile-B4850KiX.js","/assets/shortCode-DaUzLkRm.js","/assets/standings-rR84Jn4q.css","/assets/tryMyCode-Dyo849Se.js","/assets/useDuel-BMqWs8Z8.js","/assets/visitor-CcY7c_YK.js","/assets/watch-CsXznoY2.js"]};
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
