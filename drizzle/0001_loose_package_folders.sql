CREATE TRIGGER `packages_deleted` AFTER DELETE ON `packages` BEGIN
  INSERT OR IGNORE INTO `loose_folders` (`shelf`, `id`) VALUES ('packages', old.`id`);
END;
