package dev.studyhall.features.live.store;

/**
 * How a vote, or the lobby, stands.
 *
 * @param players those who have voted, and those whom the vote waits for
 * @param hadEarlierPlayers whether any of them was playing before it opened. Otherwise the first to vote would be everyone
 */
public record Turnout(int voted, int players, boolean hadEarlierPlayers) {
    public boolean isComplete() {
        return hadEarlierPlayers && voted == players;
    }
}
