CREATE TABLE `profile_abouts` (
	`user_id` text PRIMARY KEY NOT NULL,
	`html` text DEFAULT '' NOT NULL,
	`order` text NOT NULL,
	`entries` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `users` ADD `accent_color` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `type_pairing` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `project_grid` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `wordmark` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `pitch` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `piece` text DEFAULT 'write-up' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `cover_style` integer;--> statement-breakpoint
ALTER TABLE `projects` ADD `slug` text;--> statement-breakpoint
CREATE UNIQUE INDEX `projects_slug` ON `projects` (`owner_id`,`slug`);--> statement-breakpoint
UPDATE `projects` SET `piece` = coalesce(
	(SELECT 'course' FROM `packages` WHERE `project_id` = `projects`.`id` AND `state` = 'current'),
	(
		SELECT CASE
			WHEN `media_type` LIKE 'video/%' THEN 'video'
			WHEN `media_type` LIKE 'image/%' THEN 'pictures'
			WHEN `media_type` LIKE 'audio/%' THEN 'audio'
			WHEN `media_type` LIKE '%powerpoint%' OR `media_type` LIKE '%presentationml%' THEN 'slides'
			WHEN `media_type` IS NOT NULL THEN 'document'
			WHEN `artefacts`.`url` LIKE '%youtu%' OR `artefacts`.`url` LIKE '%vimeo.com%' OR `artefacts`.`url` LIKE '%loom.com%'
				OR `artefacts`.`url` LIKE '%wistia%' OR `artefacts`.`url` LIKE '%vyond.com%' THEN 'video'
			ELSE 'interactive'
		END
		FROM `artefacts` LEFT JOIN `files` ON `files`.`id` = `artefacts`.`file_id`
		WHERE `artefacts`.`project_id` = `projects`.`id` AND `place` = 'work'
			AND (`file_id` IS NOT NULL OR NOT `is_plain_link`)
			AND NOT EXISTS (SELECT 1 FROM `project_texts` WHERE `project_texts`.`project_id` = `artefacts`.`project_id` AND instr(`content`, `artefacts`.`id`))
		ORDER BY `media_type` IS NULL OR `media_type` LIKE 'video/%' OR `media_type` = 'application/pdf' DESC, `media_type` LIKE 'image/%' DESC, `artefacts`.`position`
		LIMIT 1
	),
	'write-up'
);
