/** What a person's Slack client holds and lets them do. */
@NullMarked
package dev.studyhall.sandbox.client;

import org.jspecify.annotations.NullMarked;
