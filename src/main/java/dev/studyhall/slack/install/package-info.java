/** How the app comes to a workspace and leaves it, and whose token each call gets. */
@NullMarked
package dev.studyhall.slack.install;

import org.jspecify.annotations.NullMarked;
