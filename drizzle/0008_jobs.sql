CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`payload` text NOT NULL,
	`run_at` integer,
	`failures` integer DEFAULT 0 NOT NULL,
	`last_error` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`kind`,`run_at`);--> statement-breakpoint
DROP TRIGGER `packages_deleted`;--> statement-breakpoint
CREATE TRIGGER `packages_deleted` AFTER DELETE ON `packages` BEGIN
  INSERT INTO `jobs` (`kind`, `payload`, `run_at`, `created_at`)
    VALUES ('remove-upload', json_object('area', 'packages', 'id', old.`id`), 0, unixepoch() * 1000);
END;--> statement-breakpoint
DROP TRIGGER `files_deleted`;--> statement-breakpoint
CREATE TRIGGER `files_deleted` AFTER DELETE ON `files` BEGIN
  INSERT INTO `jobs` (`kind`, `payload`, `run_at`, `created_at`)
    VALUES ('remove-upload', json_object('area', 'files', 'id', old.`id`), 0, unixepoch() * 1000);
END;--> statement-breakpoint
INSERT INTO `jobs` (`kind`, `payload`, `run_at`, `created_at`)
  SELECT 'remove-upload', json_object('area', `shelf`, 'id', `id`), 0, unixepoch() * 1000 FROM `loose_folders`;--> statement-breakpoint
DROP TABLE `loose_folders`;--> statement-breakpoint
ALTER TABLE `messages` ADD `answer_emailed_at` integer;