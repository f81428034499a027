/** Calls to Slack's Web API. */
@NullMarked
package dev.studyhall.platform.slack.api;

import org.jspecify.annotations.NullMarked;
