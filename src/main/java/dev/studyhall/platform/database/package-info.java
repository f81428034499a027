/** Connections, transactions and the schema. */
@NullMarked
package dev.studyhall.platform.database;

import org.jspecify.annotations.NullMarked;
