const RELEASE = {"cache":"f7a87893955aac39e9566857004d7f57e11c010aa2b0022657d69d36823c852e","script":"assets/index-BAwOB2-P.js","files":["/favicon.svg","/assets/Account-BvhH5YH7.js","/assets/AllResults-mde7zJM1.js","/assets/Calendar-5YMSqt3I.css","/assets/Calendar-gHjoPBsK.js","/assets/Countdown-D5G1DjdM.js","/assets/Daily-Iv62qgg5.js","/assets/DaySpread-Ct8lW-l7.js","/assets/Details-DoNCinl1.js","/assets/Duel-62k9O7Z2.js","/assets/DuelRatings-51V0Dlut.js","/assets/DuelReview-DIN1MU28.js","/assets/DuelRows-D6_CWsn3.js","/assets/DuelSettings-Dmy2naSu.js","/assets/Duels-CBVh8Rwm.js","/assets/Entry-ETITjXhO.js","/assets/GameRows-DU_uo_vz.js","/assets/GuideScreen-B0OqodRd.js","/assets/History-ChSTDqE5.js","/assets/History-Db2EUgaN.css","/assets/Home-BH888g72.js","/assets/Home-CEcI0QP8.css","/assets/Join-D1BlZxnV.js","/assets/Leaderboard-D00eqkAm.js","/assets/LoginLink-MxOjGH3I.js","/assets/NewDuel-CweBC5oJ.js","/assets/NewGame-D9beImKD.js","/assets/NewPuzzle-Cw3LRkrx.js","/assets/Offer-Bu-zVSN0.js","/assets/PlayReview-BPiJUX9Q.js","/assets/Practice-yJvz6aje.js","/assets/Projector-Bc1e62qn.js","/assets/Proof-jGH1MnNs.js","/assets/ProviderReturn-CAe_Rx5H.js","/assets/PuzzleScreen-CDCUN0ZJ.js","/assets/Puzzles-DgTjftlD.js","/assets/Record-B27M9yCG.js","/assets/Recover-DQlvMak_.js","/assets/Results-Bk-tW_IV.js","/assets/ResultsTable-BO2meGfu.js","/assets/Review-BKXUJhgA.js","/assets/RulesExample-CyeMe8Os.js","/assets/RulesForm-BGZE3gA2.js","/assets/RulesPicker-CkNocDjF.js","/assets/SecretForm-CHZJ18iV.js","/assets/Solve-BmR6MSoe.css","/assets/Solve-D86jxgvJ.js","/assets/Spread-DaUIJ_9a.js","/assets/UnsavedCode-Bc4r-BCK.css","/assets/UnsavedCode-CWx7lw6F.js","/assets/WinsChart-CcFlA3eP.css","/assets/WinsChart-DKmqHZE5.js","/assets/alerts-CM0mow6X.js","/assets/api-BHyDsWP8.js","/assets/api-CSZFX8qo.js","/assets/bg-BIAu9gAk.js","/assets/bg-BZ1DGd-b.js","/assets/bg-BoL5H_-N.js","/assets/bg-BywKHDZK.js","/assets/bg-C8bl0SZk.js","/assets/bg-CrbL_8KH.js","/assets/bg-Cz3nijwk.js","/assets/bg-DL7oSmoW.js","/assets/bg-Dz_BFujU.js","/assets/bg-Ln25wmoq.js","/assets/bg-OIqYSfCs.js","/assets/bg-Sxf6GZg0.js","/assets/bg-xZ-Gt0Wq.js","/assets/bg-xdgwlZzo.js","/assets/board-BnCddIi2.css","/assets/board-Bt4Cpt3L.js","/assets/board-bg-BNHbX1wN.js","/assets/board-en-BDhsRMbm.js","/assets/board-ru-CvURSLFg.js","/assets/duel-B51uVwLO.js","/assets/duel-G0atp-Gw.css","/assets/en-B2705PGb.js","/assets/en-BI_nQjUD.js","/assets/en-CPHpJFKY.js","/assets/en-CR4i0E7h.js","/assets/en-CR_BWN0G.js","/assets/en-CjxX0g6X.js","/assets/en-CyroDNkG.js","/assets/en-D8dbJFMZ.js","/assets/en-DEshtAuv.js","/assets/en-DHQEfd2l.js","/assets/en-DNmR_emp.js","/assets/en-DSlXD_uO.js","/assets/en-oxLZJcmY.js","/assets/en-vLqTI0ia.js","/assets/enter-1p3D8G-t.js","/assets/followDuels-Bx4bbNod.js","/assets/index-BAwOB2-P.js","/assets/index-h5OTHPaB.css","/assets/labels-BYuFcZk4.js","/assets/labels-Bd68kv18.js","/assets/language-bg-BCPf3hsp.js","/assets/language-en-M5nXENJw.js","/assets/language-ru-DcQ1v5XR.js","/assets/lists-AE9uwVak.css","/assets/lists-B6AooRnw.js","/assets/messages-CZfVvZqV.js","/assets/messages-CdywuqIT.js","/assets/messages-CwWMfSvq.js","/assets/messages-DKYb9mSn.js","/assets/messages-DQXeOI1N.js","/assets/nunito-cyrillic-DApnYGgp.woff2","/assets/nunito-latin-DopAM_b_.woff2","/assets/outcome-B9ZCA5L7.js","/assets/pasture-DElrqlnO.svg","/assets/profile-BcFLWzgs.js","/assets/providerFlow-mcGgBMGF.js","/assets/results-B07uSZCP.js","/assets/results-CoprCz_x.css","/assets/review-CN06-rAW.css","/assets/rolldown-runtime-P3Pd_6ND.js","/assets/ru-BZG9FxKo.js","/assets/ru-BoRG4ahG.js","/assets/ru-BpxYHp2x.js","/assets/ru-C-Xz3mqJ.js","/assets/ru-CC0gPKUx.js","/assets/ru-CgWv2ia3.js","/assets/ru-CkLD2Vkf.js","/assets/ru-D0XvHU27.js","/assets/ru-DBqXyH1y.js","/assets/ru-DD9F5Eme.js","/assets/ru-DE-FBWUB.js","/assets/ru-DW_8YEzA.js","/assets/ru-DXSxYxof.js","/assets/ru-DzJ3BiUj.js","/assets/saveFile-B4850KiX.js","/assets/shortCode-DaUzLkRm.js","/assets/standings-rR84Jn4q.css","/assets/tryMyCode-1WtQWBpY.js","/assets/useDuel-Du_tnGna.js","/assets/visitor-BVZKTQfw.js","/assets/watch-BBcpc53e.js"]};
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
