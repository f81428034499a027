/** Reaches a PostgreSQL server: the operator's own, or one that runs from the data folder. */
@NullMarked
package dev.studyhall.platform.database.postgres;

import org.jspecify.annotations.NullMarked;
