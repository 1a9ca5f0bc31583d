ALTER TABLE `projects` ADD `cover_file_id` text;--> statement-breakpoint
ALTER TABLE `artefacts` ADD `transcript` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `artefacts` ADD `layout` text DEFAULT 'text' NOT NULL;--> statement-breakpoint
ALTER TABLE `artefacts` ADD `is_plain_link` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `files` ADD `poster` text;--> statement-breakpoint
UPDATE `artefacts` SET `is_plain_link` = 1 WHERE `url` != '';--> statement-breakpoint
UPDATE `projects` SET `cover_file_id` = (
  SELECT `file_id` FROM `artefacts` JOIN `files` ON `files`.`id` = `file_id`
  WHERE `artefacts`.`project_id` = `projects`.`id` AND `image` IS NOT NULL
  ORDER BY `place` != 'work', `position` LIMIT 1
) WHERE `id` IN (SELECT `project_id` FROM `artefacts`);--> statement-breakpoint
INSERT INTO `jobs` (`kind`, `payload`, `run_at`, `created_at`)
  SELECT 'draw-posters', '{}', 0, unixepoch() * 1000
  WHERE EXISTS (SELECT 1 FROM `files` WHERE `kind` = 'artefact' AND `media_type` = 'application/pdf');
