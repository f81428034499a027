package dev.studyhall.platform;

/** Someone in a workspace. The workspace is the installation's, even for a guest from elsewhere. */
public record Member(String workspace, String id) {}
