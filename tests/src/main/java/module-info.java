/** Has no code. It puts the tests in a module, so that they find verbs as the product does. */
open module dev.chromecdp.tests {
  requires dev.chromecdp.daemon;
  requires dev.chromecdp.client;
  requires dev.chromecdp.repl;
  requires dev.chromecdp.mcp;
  requires dev.chromecdp.plugin.act;
  requires dev.chromecdp.plugin.files;
  requires dev.chromecdp.plugin.form;
  requires dev.chromecdp.plugin.meta;
  requires dev.chromecdp.plugin.observe;
  requires dev.chromecdp.plugin.read;
  requires dev.chromecdp.plugin.console;
  requires dev.chromecdp.plugin.network;
  requires dev.chromecdp.plugin.state;
  requires dev.chromecdp.plugin.recipes;
  requires dev.chromecdp.plugin.agents;
  requires dev.chromecdp.plugin.outcomes;
  requires dev.chromecdp.plugin.crawl;
  requires dev.chromecdp.plugin.tabs;
  requires dev.chromecdp.plugin.wait;
  requires dev.chromecdp.relay;
  requires dev.chromecdp.testkit;
  requires java.desktop;
  requires java.net.http;
  requires org.java_websocket;

  uses dev.chromecdp.verbs.Verb;
}
