// What a test needs to register tools with real schema libraries.

import { type } from "arktype";
import { z } from "zod";
import { z as zod3 } from "zod/v3";

Object.assign(window, { type, z, zod3 });
