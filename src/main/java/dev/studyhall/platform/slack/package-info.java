/** The Slack app, and which workspace a request is for. */
@NullMarked
package dev.studyhall.platform.slack;

import org.jspecify.annotations.NullMarked;
