/** Getting each message to Slack exactly once. */
@NullMarked
package dev.studyhall.platform.delivery;

import org.jspecify.annotations.NullMarked;
