package dev.studyhall.platform.database;

/** The database could not do its work, for a reason that a member or an operator should be told. */
public final class DatabaseException extends RuntimeException {
    public enum Reason {
        UNREACHABLE("The database is out of reach."),
        DISK_FULL("The database's disk is full."),
        READ_ONLY("The database is read-only."),
        TOO_SLOW("The database does not answer in time: it is frozen, locked or overloaded."),
        /** The only one after which the work may have been committed. */
        UNCONFIRMED("The database did not confirm a commit.");

        private final String sentence;

        Reason(String sentence) {
            this.sentence = sentence;
        }

        public String sentence() {
            return sentence;
        }
    }

    private final Reason reason;

    public DatabaseException(Reason reason, Throwable cause) {
        super(reason.sentence(), cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
