/** What any Slack bot needs, with no quiz logic, and the registry in which features declare themselves. */
@NullMarked
package dev.studyhall.platform;

import org.jspecify.annotations.NullMarked;
