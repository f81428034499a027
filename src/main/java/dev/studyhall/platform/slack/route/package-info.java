/** Takes Slack's requests to their handlers, and the handlers' screens back to the member. */
@NullMarked
package dev.studyhall.platform.slack.route;

import org.jspecify.annotations.NullMarked;
