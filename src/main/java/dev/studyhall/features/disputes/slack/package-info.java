@NullMarked
package dev.studyhall.features.disputes.slack;

import org.jspecify.annotations.NullMarked;
