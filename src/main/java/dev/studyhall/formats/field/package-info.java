/** Questions given as named values: the columns of a table or the fields of an object. */
@NullMarked
package dev.studyhall.formats.field;

import org.jspecify.annotations.NullMarked;
