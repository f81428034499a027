/** The parts of every screen. Text goes in as rich or plain text, which Slack never parses. */
@NullMarked
package dev.studyhall.platform.slack.blocks;

import org.jspecify.annotations.NullMarked;
