/** Importing, writing, managing and exporting a group's own questions. */
@NullMarked
package dev.studyhall.slack.bank;

import org.jspecify.annotations.NullMarked;
