/** Verbs for what a page fetched, and what it may. */
open module dev.chromecdp.plugin.network {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.targeting.AttachListener with
      dev.chromecdp.plugin.network.Overriding;
  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.network.Net,
      dev.chromecdp.plugin.network.NetWait,
      dev.chromecdp.plugin.network.RouteAdd,
      dev.chromecdp.plugin.network.RouteList,
      dev.chromecdp.plugin.network.RouteRemove,
      dev.chromecdp.plugin.network.RouteClear,
      dev.chromecdp.plugin.network.HeadersSet;
}
