/** The two ways in which Slack's requests arrive. */
@NullMarked
package dev.studyhall.platform.slack.transport;

import org.jspecify.annotations.NullMarked;
