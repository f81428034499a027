package dev.studyhall.core.question;

/** A picture that belongs to a stem. Its address is https; {@code alt} is what a screen reader says. */
public record Image(String url, String alt) {}
