/** Read by Remix's Vite plugin through vite.config.ts. */
export default {
  appDirectory: "app",
  future: {
    v3_singleFetch: true,
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    v3_lazyRouteDiscovery: false,
  },
};
