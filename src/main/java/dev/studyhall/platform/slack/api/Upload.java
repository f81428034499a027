package dev.studyhall.platform.slack.api;

/** A file that a member attached to a form. Its size and address are only what the payload says. */
public record Upload(long size, String url) {}
