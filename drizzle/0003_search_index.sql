CREATE TRIGGER `files_deleted` AFTER DELETE ON `files` BEGIN
  INSERT OR IGNORE INTO `loose_folders` (`shelf`, `id`) VALUES ('files', old.`id`);
END;
--> statement-breakpoint
-- The app folds and splits words itself, so the plainest tokenizer is enough.
CREATE VIRTUAL TABLE `project_search` USING fts5(title, about, facets, content='', contentless_delete=1, tokenize='ascii', prefix='1 2 3');
--> statement-breakpoint
CREATE VIRTUAL TABLE `designer_search` USING fts5(name, about, content='', contentless_delete=1, tokenize='ascii', prefix='1 2 3');
--> statement-breakpoint
CREATE TRIGGER `projects_deleted` AFTER DELETE ON `projects` BEGIN
  DELETE FROM `project_search` WHERE rowid = old.`number`;
END;
--> statement-breakpoint
CREATE TRIGGER `designer_numbers_deleted` AFTER DELETE ON `designer_numbers` BEGIN
  DELETE FROM `designer_search` WHERE rowid = old.`number`;
END;
--> statement-breakpoint
CREATE TRIGGER `project_labels_added` AFTER INSERT ON `project_labels` BEGIN
  INSERT INTO `label_counts` (`kind`, `key`, `name`, `uses`) VALUES (new.`kind`, new.`key`, new.`name`, 1)
    ON CONFLICT DO UPDATE SET `uses` = `uses` + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `project_labels_deleted` AFTER DELETE ON `project_labels` BEGIN
  UPDATE `label_counts` SET `uses` = `uses` - 1 WHERE `kind` = old.`kind` AND `key` = old.`key`;
  DELETE FROM `label_counts` WHERE `kind` = old.`kind` AND `key` = old.`key` AND `uses` = 0;
END;
