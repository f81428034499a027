package dev.studyhall.features.ask;

import java.util.List;
import java.util.UUID;

/**
 * What a member asked their group.
 *
 * @param order the option ids as that member saw them, A first
 */
public record AskedLine(UUID id, UUID threadId, String member, String line, List<String> order) {}
