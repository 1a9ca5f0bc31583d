ALTER TABLE `messages` ADD `asked_for` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `was_protected` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE `messages` SET `asked_for` = coalesce((SELECT `title` FROM `projects` WHERE `id` = `messages`.`project_id`), '') WHERE `project_id` IS NOT NULL;
