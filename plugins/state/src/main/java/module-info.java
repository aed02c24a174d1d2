/** Verbs for the browser's state, and the protocol itself. */
open module dev.chromecdp.plugin.state {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.targeting.AttachListener with
      dev.chromecdp.plugin.state.Overrides.Keeper;
  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.state.ContextExport,
      dev.chromecdp.plugin.state.ContextFingerprint,
      dev.chromecdp.plugin.state.ContextImport,
      dev.chromecdp.plugin.state.CookieClear,
      dev.chromecdp.plugin.state.CookieGet,
      dev.chromecdp.plugin.state.CookieList,
      dev.chromecdp.plugin.state.CookieRemove,
      dev.chromecdp.plugin.state.CookieSet,
      dev.chromecdp.plugin.state.EmulateDevice,
      dev.chromecdp.plugin.state.EmulateGeo,
      dev.chromecdp.plugin.state.EmulateLocale,
      dev.chromecdp.plugin.state.EmulateMedia,
      dev.chromecdp.plugin.state.EmulateNetwork,
      dev.chromecdp.plugin.state.EmulateReset,
      dev.chromecdp.plugin.state.EmulateTimezone,
      dev.chromecdp.plugin.state.EmulateUserAgent,
      dev.chromecdp.plugin.state.EmulateViewport,
      dev.chromecdp.plugin.state.Raw,
      dev.chromecdp.plugin.state.StorageClear.Local,
      dev.chromecdp.plugin.state.StorageClear.Session,
      dev.chromecdp.plugin.state.StorageGet.Local,
      dev.chromecdp.plugin.state.StorageGet.Session,
      dev.chromecdp.plugin.state.StorageList.Local,
      dev.chromecdp.plugin.state.StorageList.Session,
      dev.chromecdp.plugin.state.StorageRemove.Local,
      dev.chromecdp.plugin.state.StorageRemove.Session,
      dev.chromecdp.plugin.state.StorageSet.Local,
      dev.chromecdp.plugin.state.StorageSet.Session;
}
