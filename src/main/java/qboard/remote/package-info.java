/** Opponents who are elsewhere: a guest by link, and another board through an MQTT broker. */
@NullMarked
package qboard.remote;

import org.jspecify.annotations.NullMarked;
