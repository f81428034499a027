/** The files in a workspace. */
@NullMarked
package dev.studyhall.sandbox.files;

import org.jspecify.annotations.NullMarked;
