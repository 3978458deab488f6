## The QR code

phones = Phones
phones-code = QR code
phones-how = Put the phone on the same Wi-Fi, scan this with its camera, and type a name. There is nothing to install.
phones-to-table = To table { $number }
phones-to-lobby = To the lobby
phones-online = People in the room now: { $count }.
phones-copy = Copy link
phones-copied = The link is copied. It works for phones on the same Wi-Fi.
phones-trouble = No phone gets through?
phones-trouble-text =
    1. The phone and the computer must be on the same Wi-Fi. Turn off the phone's mobile data and VPN.
    2. The computer's firewall must let Paiyou in over TCP. Running the setup again, with its firewall box ticked, does that.
    3. Guest, hotel and campus networks often keep devices apart. Use one phone's hotspot for the computer and the other phones.
    4. If WeChat does not open it, press "…" and choose to open it in the browser.
phones-other-address = This computer has several addresses. Try another:
phones-not-built = This program was built without the page for phones. Use the installer, or run scripts/build-page in the source folder.
phones-failed = Phones cannot join. { $cause }

## In a browser

phone-menu = Menu
phone-outside = You are not in the room now.
phone-crop = Zoom
phone-enter = Enter the room
phone-seat-held = Trying again. Your seat and your score are kept. Check that the phone is still on the host's Wi-Fi.
phone-tip-cards = Tap a card to pick it, or sweep over several. When in doubt, press Hint. The rules are in the menu at the top left.
phone-tip = When in doubt, press Hint. The rules are in the menu at the top left.
