/** The payloads that Slack sends to the app. */
@NullMarked
package dev.studyhall.sandbox.events;

import org.jspecify.annotations.NullMarked;
