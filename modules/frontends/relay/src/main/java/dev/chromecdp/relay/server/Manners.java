package dev.chromecdp.relay.server;

import tools.jackson.databind.JsonNode;

/**
 * The calls of one session that are answered and not made, since they would change what the person
 * sees. Libraries make most of them unasked, for every tab that they meet.
 */
final class Manners {
  private final boolean ownContext;
  private final boolean ownTab;

  /** A library sets up a session that it was handed, and then tells its page to run. */
  private boolean settingUp;

  private boolean sized;
  private boolean touched;

  /** The client made the tab's context, or the tab, or was {@code handed} the session unasked. */
  Manners(boolean ownContext, boolean ownTab, boolean handed) {
    this.ownContext = ownContext;
    this.ownTab = ownTab;
    settingUp = handed;
  }

  Manners below() {
    return new Manners(ownContext, ownTab, true);
  }

  boolean ignores(Request request) {
    JsonNode parameters = request.parameters();
    return switch (request.method()) {
      // The tab is kept awake while it is used, and so behaves as if it were in front.
      case "Page.bringToFront", "Emulation.setFocusEmulationEnabled" -> true;
      case "Runtime.runIfWaitingForDebugger" -> {
        settingUp = false;
        yield false;
      }
      // Playwright's light scheme and fonts.
      case "Emulation.setEmulatedMedia", "Page.setFontFamilies" -> settingUp && !ownContext;
      // Puppeteer's viewport of 800 by 600.
      case "Emulation.setDeviceMetricsOverride" -> {
        boolean first = !sized;
        sized = true;
        yield first
            && !ownTab
            && parameters.path("width").asInt(0) == 800
            && parameters.path("height").asInt(0) == 600;
      }
      // It turns touch off along with that, which would undo the emulate verb's.
      case "Emulation.setTouchEmulationEnabled" -> {
        touched |= parameters.path("enabled").asBoolean(true);
        yield !touched;
      }
      default -> false;
    };
  }
}
