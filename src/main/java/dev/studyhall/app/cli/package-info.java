/** The subcommands of the command line. */
@NullMarked
package dev.studyhall.app.cli;

import org.jspecify.annotations.NullMarked;
