@NullMarked
package dev.studyhall.features.authoring.slack;

import org.jspecify.annotations.NullMarked;
