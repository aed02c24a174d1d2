/**
 * Verbs that run other commands: sessions, recipes and playbooks, and the journal that recipes come
 * from.
 */
open module dev.chromecdp.plugin.recipes {
  requires dev.chromecdp.verbs;
  requires org.yaml.snakeyaml;

  provides dev.chromecdp.verbs.CommandListener with
      dev.chromecdp.plugin.recipes.JournalKeeper;
  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.recipes.PlaybookRun,
      dev.chromecdp.plugin.recipes.PlaybookValidate,
      dev.chromecdp.plugin.recipes.RecipeList,
      dev.chromecdp.plugin.recipes.RecipeNew,
      dev.chromecdp.plugin.recipes.RecipeRun,
      dev.chromecdp.plugin.recipes.RecipeShow,
      dev.chromecdp.plugin.recipes.RunSession,
      dev.chromecdp.plugin.recipes.ShowJournal;
}
