package dev.studyhall.platform;

/**
 * Something that whoever runs the program can mend: a setting, a file, a port. The message names the
 * cause and the fix, holds no secret, and is printed without a stack trace.
 */
public final class OperatorException extends RuntimeException {
    public OperatorException(String message) {
        super(message);
    }

    public OperatorException(String message, Throwable cause) {
        super(message, cause);
    }
}
