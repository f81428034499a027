package dev.studyhall.features.live;

/** Where a round stands with its present question. The names are stored, and are on buttons. */
public enum Phase {
    LOBBY,
    VOTE,
    /** The group disagrees, and the host may call a second vote. */
    OFFER,
    SECOND_VOTE,
    REVEAL,
    ENDED;

    public boolean takesVotes() {
        return this == VOTE || this == SECOND_VOTE;
    }

    /** Whether a question has been asked, and its key is still held back. */
    public boolean isBeforeReveal() {
        return takesVotes() || this == OFFER;
    }
}
