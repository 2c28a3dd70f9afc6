"""`toolbridge demo`: a whole deployment on one machine, a tour of it, and a chat."""
