package dev.studyhall.platform.slack;

/** Slack gives a channel a new id when it is shared with another organisation, or stops being. */
public interface ChannelMoveListener {
    void moved(String workspace, String oldId, String newId);
}
