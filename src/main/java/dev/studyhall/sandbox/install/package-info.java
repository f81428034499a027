/** The app's credentials, its installation in a workspace, and OAuth. */
@NullMarked
package dev.studyhall.sandbox.install;

import org.jspecify.annotations.NullMarked;
