/** A plugin with one verb. */
module example.links {
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      example.links.Links;
}
