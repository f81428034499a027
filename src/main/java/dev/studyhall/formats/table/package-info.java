/** Questions in rows: CSV, TSV and xlsx. */
@NullMarked
package dev.studyhall.formats.table;

import org.jspecify.annotations.NullMarked;
