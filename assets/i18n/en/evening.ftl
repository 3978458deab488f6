## Matches and the score sheet
