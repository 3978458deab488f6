## Friends in other homes: the host's switch, and the step at which a guest failed.

internet-allow = Let friends in other homes join
internet-off = For friends in other homes, first let them join in Room settings.
internet-connecting = Reaching a relay...
internet-open = Friends in other homes can get in. Copy the invite, and send it to them.
internet-no-relay = No relay answers, so they cannot get in yet. Check the network, or name another in Room settings.
internet-cannot-start = This computer could not open the way for them ({ $cause }). The room is still open nearby.
internet-not-built = This copy of Paiyou was built without links between homes.
internet-bad-relay = “{ $text }” is not a relay's address. One looks like https://relay.example.org.
internet-too-many = At most { $most } relays can be named.
internet-relays = Your own relays (optional)
internet-new-invite = Saving reopens the room. Friends in other homes will need a new invite.
internet-notice =
    Paiyou will wait at a relay, a server that helps friends to find you. They connect directly where the routers allow, and otherwise through it.

    A relay sees who connects to whom: addresses, times and amounts. It cannot read cards, chat or passwords.

    Unless you name your own in Room settings, the relays are the free ones of n0, the makers of iroh. They are abroad, meant for hobby use, and may not answer from where you are. Anyone who has the invite can join, so give the room a password if it may be passed on.
internet-go = Let them join

join-far = Can be joined from another home
status-direct = Direct
status-relayed = Relayed

failure-direct = None of the addresses in the invite answered, as is usual from another home.
failure-no-relay = No relay answered either. Check that this computer is online, or try another network, such as a phone's hotspot. If it still fails, ask the host to name another relay in Room settings and send a new invite.
failure-no-host = The relay answered, but the host is not there. Ask your friend to keep the room open, to see that it says that friends in other homes can get in, and to send the invite again.
failure-broken = The host was found through the relay, but the link broke before it was secured. Try again, on a steadier network if you can.
failure-cannot-start = This computer could not start the link between homes ({ $cause }). Check that the firewall lets Paiyou through, or join from the host's Wi-Fi.
