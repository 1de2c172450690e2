package softkey.io.sms;

import softkey.vm.Machine;

/** Where the messages of every SMS API end: in the log. */
public final class Outbox {
    private Outbox() {
    }

    public static String checkNumber(String number) {
        int firstDigit = number != null && number.startsWith("+") ? 1 : 0;
        boolean valid = number != null && number.length() > firstDigit;
        for (int i = firstDigit; valid && i < number.length(); i++) {
            valid = Character.isDigit(number.charAt(i));
        }
        if (!valid) {
            throw new IllegalArgumentException("not a phone number: " + number);
        }
        return number;
    }

    public static void send(String address, String contents) {
        Machine.log(Machine.INFO, "sms", "not sent to " + address + ": " + contents);
    }
}
