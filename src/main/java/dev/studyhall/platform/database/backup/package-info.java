/** Backups, and restoring one. */
@NullMarked
package dev.studyhall.platform.database.backup;

import org.jspecify.annotations.NullMarked;
