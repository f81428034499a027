/** The Web API methods and response URLs that the app calls. */
@NullMarked
package dev.studyhall.sandbox.api;

import org.jspecify.annotations.NullMarked;
